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
    # Imports point only upward in the table of docs/architecture.md. Each rule is one row.
    depguard:
      rules:
        card-and-money:
          files: ["**/card/*.go", "**/money/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/baccarat/baccarat/internal/text
          deny: &library
            - { pkg: github.com/baccarat/baccarat, desc: imports point only upward }
            - { pkg: time, desc: the library has no clock }
            - { pkg: net, desc: the library has no network }
        coup:
          files: ["**/coup/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/baccarat/baccarat/internal/text
            - github.com/baccarat/baccarat/card
            - github.com/baccarat/baccarat/money
          deny: *library
        road-and-house:
          files: ["**/road/*.go", "**/house/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/baccarat/baccarat/internal/text
            - github.com/baccarat/baccarat/card
            - github.com/baccarat/baccarat/money
            - github.com/baccarat/baccarat/coup
          deny: *library
        odds-and-game:
          files: ["**/odds/*.go", "**/game/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/baccarat/baccarat/internal/text
            - github.com/baccarat/baccarat/card
            - github.com/baccarat/baccarat/money
            - github.com/baccarat/baccarat/coup
            - github.com/baccarat/baccarat/road
            - github.com/baccarat/baccarat/house
          deny: *library
        analysis:
          files: ["**/internal/solve/*.go", "**/internal/sim/*.go", "**/internal/record/*.go", "**/internal/outlook/*.go", "**/internal/table/fair/*.go", "**/internal/drill/*.go", "**/internal/render/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/baccarat/baccarat/internal/advice
            - pkg: github.com/baccarat/baccarat/internal/audit
            - pkg: github.com/baccarat/baccarat/internal/report
            - pkg: github.com/baccarat/baccarat/internal/table/store
            - pkg: github.com/baccarat/baccarat/internal/table/bot
            - pkg: github.com/baccarat/baccarat/internal/terminal/local
            - pkg: github.com/baccarat/baccarat/internal/table/room
            - pkg: github.com/baccarat/baccarat/internal/terminal/linemode
            - pkg: github.com/baccarat/baccarat/internal/terminal/tui
            - pkg: github.com/baccarat/baccarat/internal/server
            - pkg: github.com/baccarat/baccarat/web
            - pkg: github.com/baccarat/baccarat/internal/cli
        built-on-analysis:
          files: ["**/internal/advice/*.go", "**/internal/audit/*.go", "**/internal/report/*.go", "**/internal/table/store/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/baccarat/baccarat/internal/table/bot
            - pkg: github.com/baccarat/baccarat/internal/terminal/local
            - pkg: github.com/baccarat/baccarat/internal/table/room
            - pkg: github.com/baccarat/baccarat/internal/terminal/linemode
            - pkg: github.com/baccarat/baccarat/internal/terminal/tui
            - pkg: github.com/baccarat/baccarat/internal/server
            - pkg: github.com/baccarat/baccarat/web
            - pkg: github.com/baccarat/baccarat/internal/cli
        bots:
          files: ["**/internal/table/bot/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/baccarat/baccarat/internal/terminal/local
            - pkg: github.com/baccarat/baccarat/internal/table/room
            - pkg: github.com/baccarat/baccarat/internal/terminal/linemode
            - pkg: github.com/baccarat/baccarat/internal/terminal/tui
            - pkg: github.com/baccarat/baccarat/internal/server
            - pkg: github.com/baccarat/baccarat/web
            - pkg: github.com/baccarat/baccarat/internal/cli
        tables:
          files: ["**/internal/terminal/local/*.go", "**/internal/table/room/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/baccarat/baccarat/internal/terminal/linemode
            - pkg: github.com/baccarat/baccarat/internal/terminal/tui
            - pkg: github.com/baccarat/baccarat/internal/server
            - pkg: github.com/baccarat/baccarat/web
            - pkg: github.com/baccarat/baccarat/internal/cli
        front-ends:
          files: ["**/internal/terminal/linemode/*.go", "**/internal/terminal/tui/*.go", "**/internal/server/*.go", "**/web/*.go", "!$test"]
          list-mode: lax
          deny:
            - pkg: github.com/baccarat/baccarat/internal/cli

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/baccarat/baccarat]
