# A GitHub Actions workflow that fails a pull request which makes your retriever worse.
# It needs no model or key. If your copy of memtrap is public, it needs no secret either, and so
# also runs on pull requests from forks.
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
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: ${{ env.MEMTRAP_REPOSITORY }}
          ref: ${{ env.MEMTRAP_COMMIT }}
          path: .memtrap-source
          # If that repository is private, store a token that can read it as this secret.
          token: ${{ secrets.MEMTRAP_TOKEN || github.token }}
          persist-credentials: false
      - uses: actions/setup-python@v7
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
        run: memtrap adapters retrieve --backend "$BACKEND"
      - name: Compare
        run: >-
          memtrap compare memtrap-baseline.json results
          --fail-on-regression --fail-on-inconclusive
          --format markdown --output-file "$GITHUB_STEP_SUMMARY"
