# The job of github.yml for GitLab. Runners are tagged by product; start it from a pipeline schedule.
stages: [run, merge]

variables:
  GIT_SUBMODULE_STRATEGY: normal

default:
  before_script:
    - python3 -m venv .venv && .venv/bin/pip install ./aclref

run:
  stage: run
  parallel:
    matrix:
      - PRODUCT: [atlas-a2, atlas-inference]
        SHARD: ["1", "2"]
  tags: [$PRODUCT]
  script:
    - source /usr/local/Ascend/cann/set_env.sh
    - .venv/bin/aclref doctor
    - .venv/bin/aclref run --product "$PRODUCT" --shard "$SHARD/2" --baseline "baselines/$PRODUCT.yaml" --out "shards/$PRODUCT-$SHARD"
  artifacts:
    when: always
    paths: [shards/*/results.jsonl]

merge:
  stage: merge
  when: always
  image: python:3.12
  script:
    - .venv/bin/aclref report shards/* --out report
  artifacts:
    when: always
    paths: [report]
    reports:
      junit: report/junit.xml
