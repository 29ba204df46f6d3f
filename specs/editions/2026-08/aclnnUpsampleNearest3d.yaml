format: 1
api: aclnnUpsampleNearest3d
source: ops-cv/image/upsample_nearest3d/docs/aclnnUpsampleNearest3d.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, outputSize, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16, float64
    atlas-inference: float32, float16
    atlas-a2, atlas-a3: float32, float16, bfloat16, float64
    ascend-950: float32, float16, bfloat16, float64, uint8
  ranks: [5]
  formats: NCDHW, NDHWC, ND
  noncontiguous: yes
- name: outputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: scalesD
  ctype: double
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
    atlas-training: float32, float16, float64
    atlas-inference: float32, float16
    atlas-a2, atlas-a3: float32, float16, bfloat16, float64
    ascend-950: float32, float16, bfloat16, float64, uint8
  ranks: [5]
  formats: NCDHW, NDHWC, ND
  noncontiguous: yes
