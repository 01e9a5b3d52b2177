# A GitHub Actions workflow that fails a pull request which makes your retriever worse.
# It needs no model, key, secret or repository variable, so it also runs on pull requests from forks.
#
# 1. It belongs in .github/workflows/, where `memtrap init --ci` puts it. Name your backend in BACKEND.
# 2. Put in the repository that you took memtrap from, and the commit (`git rev-parse HEAD` there).
#    A pinned commit keeps the samples the same as the baseline's.
# 3. Run the Retrieve step on your machine, then save and commit the baseline:
#      memtrap summarize results --save-baseline memtrap-baseline.json
name: Memory gate
on: pull_request
permissions:
  contents: read
env:
  BACKEND: my_backend.py:MyBackend
  MEMTRAP_REPOSITORY: OWNER/memtrap
  MEMTRAP_COMMIT: FULL_COMMIT_HASH
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ env.MEMTRAP_REPOSITORY }}
          ref: ${{ env.MEMTRAP_COMMIT }}
          path: .memtrap-source
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # The light install. Add what your backend imports.
      - name: Install
        working-directory: .memtrap-source
        run: |
          pip install --no-compile -c constraints.txt -r requirements/light.txt
          pip install --no-deps .
      - name: Check
        run: memtrap adapters check --backend "$BACKEND"
      - name: Retrieve
        run: memtrap adapters retrieve --backend "$BACKEND" --dataset twins --top-k 10
      - name: Compare
        run: >-
          memtrap compare memtrap-baseline.json results
          --fail-on-regression --fail-on-inconclusive
          --format markdown --output-file "$GITHUB_STEP_SUMMARY"
