# Checks a game's enemies on every push. Copy it to .github/workflows/tickpool.yaml, and set the two values under env.
# Write the baseline once, and again when you mean to change the fight:
#   tickpool sweep game/scenario.yaml --seeds 1..20 --out game/baseline.csv
name: Enemies
on: [push, pull_request]

permissions:
  contents: read

env:
  # The folder with scenario.yaml, its scripts and their tests.
  GAME: game
  # Where your team keeps the archive that `mvn -Pruntime package` builds on Linux. Set it as a repository variable.
  DOWNLOAD: ${{ vars.TICKPOOL_DOWNLOAD }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5

      - name: Install Tickpool
        shell: bash
        run: |
          mkdir "$RUNNER_TEMP/tickpool"
          curl -fsSL "${DOWNLOAD:?set the variable TICKPOOL_DOWNLOAD}" | tar -xz -C "$RUNNER_TEMP/tickpool" --strip-components=1
          echo "$RUNNER_TEMP/tickpool/bin" >> "$GITHUB_PATH"

      - name: Each enemy behaves
        run: tickpool test "$GAME"

      - name: No script forgets to reset
        run: tickpool audit "$GAME/scenario.yaml"

      - name: The pools are large enough
        run: tickpool size "$GAME/scenario.yaml" --check

      - name: The fight has not changed
        run: tickpool sweep "$GAME/scenario.yaml" --seeds 1..20 --baseline "$GAME/baseline.csv"
