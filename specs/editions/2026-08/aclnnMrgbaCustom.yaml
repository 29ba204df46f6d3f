format: 1
api: aclnnMrgbaCustom
source: ops-cv/objdetect/mrgba_custom/docs/aclnnMrgbaCustom.md
support:
  atlas-training, atlas-200i-500-a2, atlas-a2, atlas-a3, ascend-950: no
  atlas-inference: yes
deterministic: yes
statuses: [161001, 161002]
parameters:
- name: rgb
  ctype: aclTensor*
  role: input
  dtypes: uint8
  formats: ND
  noncontiguous: yes
- name: alpha
  ctype: aclTensor*
  role: input
  dtypes: uint8
  formats: ND
  noncontiguous: yes
- name: out
  ctype: aclTensor*
  role: output
  dtypes: uint8
  formats: ND
