format: 1
api: aclnnUpsampleLinear1d
source: ops-cv/image/upsample_linear1d/docs/aclnnUpsampleLinear1d.md
support:
  atlas-training, atlas-a2, atlas-a3, ascend-950: yes
  atlas-inference, atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, outputSize, out, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [3]
  formats: ND, NCL
  noncontiguous: yes
- name: outputSize
  ctype: aclIntArray*
  role: input
  dtypes: int64
- name: alignCorners
  ctype: bool
  role: input
- name: scales
  ctype: double
  role: input
- name: out
  ctype: aclTensor*
  role: output
  same_as: self
  dtypes:
    atlas-training: float32, float16
    atlas-a2, atlas-a3, ascend-950: float32, float16, bfloat16
  ranks: [3]
  formats: ND, NCL
  noncontiguous: yes
