extends:
  - recommended-strict
rules:
  # Every route ends in a slash, as is usual in Django.
  no-path-trailing-slash: "off"
  info-license: "off"
