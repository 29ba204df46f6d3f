format: 1
api: aclnnResize
source: ops-cv/image/resize_bilinear_v2/docs/aclnnResize.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, scales, mode, out]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: float16, float32
    ascend-950: float16, float32, bfloat16
  ranks: [4]
  formats:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: NCHW
    ascend-950: NCHW, NHWC
  noncontiguous: yes
- name: scales
  ctype: aclFloatArray*
  role: input
- name: mode
  ctype: char*
  role: input
  values: [nearest, bilinear]
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: float16, float32
    ascend-950: float16, float32, bfloat16
  ranks: [4]
  formats:
    atlas-training, atlas-inference, atlas-a2, atlas-a3: NCHW
    ascend-950: NCHW, NHWC
  noncontiguous: yes
