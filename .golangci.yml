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
    # The wings of docs/architecture.md. Within a wing, Go's ban on circles keeps the order.
    depguard:
      rules:
        game:
          files: ["**/{say,card,money,coup,road,house,game}/*.go", "**/internal/{phrase,text,spelling,tomlfile,ending,payline}/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/baccarat/baccarat/internal/phrase
            - github.com/baccarat/baccarat/internal/text
            - github.com/baccarat/baccarat/internal/spelling
            - github.com/baccarat/baccarat/internal/tomlfile
            - github.com/baccarat/baccarat/internal/ending
            - github.com/baccarat/baccarat/internal/payline
          deny:
            - { pkg: github.com/baccarat/baccarat/internal, desc: the game stands on nothing else }
            - { pkg: github.com/baccarat/baccarat/odds, desc: the game stands on no analysis }
            - { pkg: time, desc: the game has no clock }
            - { pkg: net, desc: the game has no network }
        public-analyses:
          files: ["**/{odds,sim,count,solve,record}/*.go", "**/internal/{dealer,markov,parallel,polynomial,pricing,stats}/*.go", "**/internal/record/**", "!$test"]
          deny:
            - { pkg: github.com/baccarat/baccarat/internal/script, desc: its guard judges the whole process }
            - { pkg: os, desc: an analysis has no files and no terminal }
        no-tables:
          files: ["$all", "!**/internal/{table,terminal,api,server,site,cli}/**", "!$test"]
          deny:
            - { pkg: github.com/baccarat/baccarat/internal/table, desc: only front ends use hosting }
        no-front-ends:
          files: ["$all", "!**/internal/{terminal,server,cli}/**", "!**/internal/table/store/sqlite/*.go", "!**/cmd/**", "!$test"]
          deny:
            - { pkg: github.com/baccarat/baccarat/internal/table/store/sqlite, desc: it must run in a browser }
            - { pkg: github.com/baccarat/baccarat/internal/terminal, desc: it must run in a browser }
            - { pkg: net/http, desc: it must run without a server }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/baccarat/baccarat]
