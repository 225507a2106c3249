version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - gocyclo
    - intrange
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    gocyclo:
      min-complexity: 22
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (io.Closer).Close
        - (*os.File).Close
    # Imports point only upward in the table of docs/architecture.md.
    depguard:
      rules:
        library:
          files: ["**/card/*.go", "**/money/*.go", "**/coup/*.go", "**/road/*.go", "**/house/*.go", "**/odds/*.go", "**/game/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/baccarat/baccarat/internal/text]
          deny:
            - { pkg: github.com/baccarat/baccarat/internal, desc: the library does not depend on the program }
            - { pkg: time, desc: the library has no clock }
            - { pkg: net, desc: the library has no network }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/baccarat/baccarat]
