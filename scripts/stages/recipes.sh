# shellcheck shell=bash
# Follows each recipe of docs/architecture.md in a copy of the project, and builds the result.
pytest-3 -q -p no:cacheprovider tests/recipes
