format: 1
api: aclnnConvertWeightToINT4Pack
source: ops-nn/matmul/convert_weight_to_int4_pack/docs/aclnnConvertWeightToINT4Pack.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2: no
  atlas-a2, atlas-a3, ascend-950: yes
deterministic: yes
statuses: [161001, 161002, 361001]
limits: [constraints]
parameters:
- name: weight
  ctype: aclTensor*
  role: input
  dtypes: int32
  ranks: 2-3
  formats: ND
- name: weightInt4Pack
  ctype: aclTensor*
  role: output
  dtypes: int4, int32
  formats: ND, FRACTAL_NZ
combinations:
  atlas-a2, atlas-a3, ascend-950:
  - {weight: int32, weightInt4Pack: int4}
  - {weight: int32, weightInt4Pack: int32}
