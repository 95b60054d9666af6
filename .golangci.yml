version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - misspell
    - nilerr
    - nolintlint
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      # Imports run one way: cli, the loop, cluster and plan, hold, rules, placement, snapshot, and then the objects.
      rules:
        loop:
          files: ["**/reconcile/**", "!$test"]
          deny:
            - {pkg: github.com/sparkwarden/sparkwarden/cli}
            - {pkg: github.com/sparkwarden/sparkwarden/config}
            - {pkg: github.com/sparkwarden/sparkwarden/metrics}
        cluster-and-plan:
          files: ["**/reconcile/*/**", "!$test"]
          deny:
            - {pkg: github.com/sparkwarden/sparkwarden/reconcile$}
        cluster:
          files: ["**/reconcile/cluster/**", "!$test"]
          deny:
            - {pkg: github.com/sparkwarden/sparkwarden/reconcile/plan}
            - {pkg: github.com/sparkwarden/sparkwarden/reconcile/hold}
        hold:
          files: ["**/reconcile/{plan,hold,rules,placement,snapshot,stored,spark,kueue,volcano,kube}/**", "!$test"]
          deny:
            - {pkg: github.com/sparkwarden/sparkwarden/reconcile/cluster}
        rules:
          files: ["**/reconcile/{rules,placement,snapshot,stored,spark,kueue,volcano,kube}/**", "!$test"]
          deny:
            - {pkg: github.com/sparkwarden/sparkwarden/reconcile/plan}
            - {pkg: github.com/sparkwarden/sparkwarden/reconcile/hold}
        placement:
          files: ["**/reconcile/{placement,snapshot,stored,spark,kueue,volcano,kube}/**", "!$test"]
          deny:
            - {pkg: github.com/sparkwarden/sparkwarden/reconcile/rules}
        snapshot:
          files: ["**/reconcile/{snapshot,stored,spark,kueue,volcano,kube}/**", "!$test"]
          deny:
            - {pkg: github.com/sparkwarden/sparkwarden/reconcile/placement}
        objects:
          files: ["**/reconcile/{stored,spark,kueue,volcano,kube}/**", "!$test"]
          deny:
            - {pkg: github.com/sparkwarden/sparkwarden/reconcile/snapshot}
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
