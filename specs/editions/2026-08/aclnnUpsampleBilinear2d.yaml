format: 1
api: aclnnUpsampleBilinear2d
source: ops-cv/image/upsample_bilinear2d/docs/aclnnUpsampleBilinear2d.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, outputSize, scalesH, scalesW, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, bfloat16, float16, float64
  ranks: [4]
  formats: NCHW, NHWC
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
    atlas-training, atlas-inference: float32, float16, float64
    atlas-a2, atlas-a3, ascend-950: float32, bfloat16, float16, float64
  ranks: [4]
  formats: NCHW, NHWC
  noncontiguous: yes
