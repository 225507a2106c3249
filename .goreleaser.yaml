# goreleaser release --snapshot --clean builds the archives in dist. It publishes nothing.
version: 2
project_name: baccarat

before:
  hooks:
    - go run ./cmd/site build/site
    - mkdir -p build/completions
    - sh -c 'go run ./cmd/baccarat completion bash > build/completions/baccarat.bash'
    - sh -c 'go run ./cmd/baccarat completion zsh > build/completions/_baccarat'
    - sh -c 'go run ./cmd/baccarat completion fish > build/completions/baccarat.fish'
    - sh -c 'go run ./cmd/baccarat completion powershell > build/completions/baccarat.ps1'
    - sh -c 'go run ./internal/notices/print linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64 > build/licenses.txt'

builds:
  - main: ./cmd/baccarat
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=true]
    # Go itself stamps the version and the commit.
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - id: program
    name_template: "baccarat_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    wrap_in_directory: true
    format_overrides:
      - { goos: windows, formats: [zip] }
    files:
      - LICENSE
      - README.md
      - CONTRIBUTING.md
      - docs
      - examples
      - { src: build/completions/*, dst: completions }
      - { src: build/licenses.txt, strip_parent: true }
  - id: site
    meta: true
    name_template: "baccarat_{{ .Version }}_site"
    formats: [zip]
    files:
      - { src: build/site, dst: baccarat }
      - { src: docs/site.md, dst: README.md }

checksum:
  name_template: checksums.txt

snapshot:
  version_template: '{{ .Version }}{{ if ne .Summary .Tag }}-{{ .ShortCommit }}{{ end }}'

changelog:
  disable: true
release:
  disable: true
