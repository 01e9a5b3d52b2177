# A GitHub Actions workflow that fails a pull request which makes your retriever worse.
# It needs no model and no key.
#
# 1. Copy it to .github/workflows/, and put your own backend in BACKEND.
# 2. Set the repository variables MEMTRAP_REPOSITORY (owner/name) and MEMTRAP_COMMIT.
#    A pinned commit keeps the samples the same as the baseline's.
# 3. Run the Retrieve step on your machine, then save and commit the baseline:
#      memtrap summarize results --save-baseline memtrap-baseline.json
name: Memory gate
on: pull_request
permissions:
  contents: read
env:
  BACKEND: my_backend.py:MyBackend
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.MEMTRAP_REPOSITORY }}
          ref: ${{ vars.MEMTRAP_COMMIT }}
          path: .memtrap-source
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install
        run: pip install ./.memtrap-source
      - name: Retrieve
        run: memtrap adapters retrieve --backend "$BACKEND" --split dev
      - name: Compare
        run: >-
          memtrap compare memtrap-baseline.json results
          --fail-on-regression --fail-on-inconclusive
          --format markdown --output-file "$GITHUB_STEP_SUMMARY"
