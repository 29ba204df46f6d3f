# A nightly conformance job. It assumes a repository with aclref checked out in aclref/ (a submodule will do) and
# a baseline for each product in baselines/, and self-hosted runners labelled by product.
name: aclnn conformance
on:
  schedule:
    - cron: "0 2 * * *"
  workflow_dispatch:

jobs:
  run:
    strategy:
      fail-fast: false
      matrix:
        product: [atlas-a2, atlas-inference]
        shard: [1, 2]
    runs-on: [self-hosted, "${{ matrix.product }}"]
    env:
      PRODUCT: ${{ matrix.product }}
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - run: python3 -m venv .venv && .venv/bin/pip install ./aclref
      - name: Run one shard
        shell: bash
        run: |
          # shellcheck source=/dev/null
          source /usr/local/Ascend/cann/set_env.sh
          .venv/bin/aclref doctor
          .venv/bin/aclref run --product "$PRODUCT" --shard "$SHARD/2" --baseline "baselines/$PRODUCT.yaml" --out out
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: results-${{ matrix.product }}-${{ matrix.shard }}
          path: out/results.jsonl

  merge:
    needs: run
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - run: python3 -m venv .venv && .venv/bin/pip install ./aclref
      - uses: actions/download-artifact@v4
        with:
          pattern: results-*
          path: shards
      - run: .venv/bin/aclref report shards/* --out report
      - if: ${{ !cancelled() }}
        run: cat report/report.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report
