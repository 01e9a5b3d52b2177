# A GitHub Actions workflow that fails a pull request which breaks one of your cases, or makes your
# retriever worse on the `dev` twins. `test` stays unseen, for the figure that you publish.
# It needs no model or key. If your copy of memtrap is public, it needs no secret either, and so
# also runs on pull requests from forks.
#
# 1. It belongs in .github/workflows/, where `memtrap init --ci` puts it. Name your backend in BACKEND.
# 2. Put in the repository that you took memtrap from, and the commit (`git rev-parse HEAD` there).
#    A pinned commit keeps the samples the same as the baseline's.
# 3. Run the Retrieve step on your machine, then save and commit the baseline:
#      memtrap summarize results --save-baseline memtrap-baseline.json
#    Do that again whenever you accept a change, so that a gain is kept too.
name: Memory gate
on: pull_request
permissions:
  contents: read
env:
  BACKEND: my_backend.py:MyBackend
  # The folder of your cases, which `memtrap data case` writes.
  CASES: cases
  # The loss to tolerate, in points. Of the 120 pairs of `dev`, 1 lets one go.
  MARGIN: "1"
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
      - name: Cases
        run: |
          if [ ! -e "$CASES" ]; then
            echo "::notice::There is no folder $CASES, so no cases were run."
          elif ! memtrap adapters retrieve --backend "$BACKEND" --benchmark "$CASES" \
              --must-pass --output-dir results/cases; then
            echo "Gate: fail. Your cases did not all pass; the step Cases says why." >> "$GITHUB_STEP_SUMMARY"
            exit 1
          fi
      - name: Retrieve
        run: |
          if ! memtrap adapters retrieve --backend "$BACKEND" --split dev; then
            echo "Gate: fail. The backend had errors; the step Retrieve names them." >> "$GITHUB_STEP_SUMMARY"
            exit 1
          fi
      - name: Compare
        run: >-
          memtrap compare memtrap-baseline.json results --exact --margin "$MARGIN"
          --brief --format markdown --output-file "$GITHUB_STEP_SUMMARY"
