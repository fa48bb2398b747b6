# shellcheck shell=bash
# Installs, the .deb and the tarball, with their validators.
need_packages dpkg-dev file lintian desktop-file-utils appstream shared-mime-info libglib2.0-bin \
    mandoc bash-completion
packaging/check
