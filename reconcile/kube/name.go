package kube

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// Digest is a short fingerprint of the parts. Names and stored records rest on it, so it never changes.
func Digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:8])
}

// ChildName joins as much of parent as fits in limit characters with the suffix.
func ChildName(parent, suffix string, limit int) string {
	parent = parent[:min(len(parent), limit-len(suffix)-1)]
	return strings.TrimRight(parent, "-.") + "-" + suffix
}
