format: 1
api: aclnnSleep
source: ops-nn/control/sleep/docs/aclnnSleep.md
support:
  atlas-training, atlas-inference, atlas-200i-500-a2, atlas-a2, atlas-a3: no
  ascend-950: yes
deterministic: yes
statuses: [161002, 561002]
limits: [cycles, constraints]
parameters:
- name: cycles
  ctype: aclIntArray*
  role: input
  dtypes: int64
