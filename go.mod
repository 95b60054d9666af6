module github.com/sparkwarden/sparkwarden

go 1.26.0
