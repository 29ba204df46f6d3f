format: 1
api: aclnnUpsampleBicubic2d
source: ops-cv/image/upsample_bicubic2d/docs/aclnnUpsampleBicubic2d.md
support: yes
deterministic: yes
statuses: [161001, 161002]
limits: [self, outputSize, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [4]
  formats:
    atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: NCHW, ND
    ascend-950: NCHW, ND, NHWC
  noncontiguous: yes
- name: outputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: alignCorners
  ctype: bool
  role: input
- name: scalesH
  ctype: double
  role: input
- name: scalesW
  ctype: double
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference, atlas-200i-500-a2: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [4]
  formats:
    atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: NCHW, ND
    ascend-950: NCHW, ND, NHWC
  noncontiguous: yes
