format: 1
api: aclnnMaskedSelect
source: ops-math/conversion/masked_select_v3/docs/aclnnMaskedSelect.md
support:
  atlas-training, atlas-inference, atlas-a2, atlas-a3, ascend-950: yes
  atlas-200i-500-a2: no
deterministic: yes
statuses: [161001, 161002]
limits: [self, mask, constraints]
parameters:
- name: self
  ctype: aclTensor*
  role: input
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, bool
    ascend-950: bfloat16, float16, float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: mask
  ctype: aclTensor*
  role: input
  dtypes: uint8, bool
  ranks: 0-8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes:
    atlas-training, atlas-inference: float16, float32, float64, int8, int16, int32, int64, uint8, bool
    atlas-a2, atlas-a3: bfloat16, float16, float32, float64, int8, int16, int32, int64, uint8, bool
    ascend-950: bfloat16, float16, float32, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, bool
  ranks: 0-8
  formats: ND
  noncontiguous: no
