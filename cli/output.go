package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"time"

	"github.com/caarlos0/env/v11"
	"golang.org/x/term"
	"sigs.k8s.io/yaml"

	"github.com/sparkwarden/sparkwarden/cli/inspect"
)

// leastWidth is the narrowest terminal that anything is fitted to.
const leastWidth = 40

// page is as wide as the terminal, or as COLUMNS says. A pipe has no width.
func (c *command) page(now time.Time) *inspect.Page {
	width, _ := strconv.Atoi(env.ToMap(c.Environ)["COLUMNS"])
	if file, isFile := c.Stdout.(*os.File); isFile && width <= 0 {
		width, _, _ = term.GetSize(int(file.Fd()))
	}
	if width = max(width, 0); width > 0 {
		width = max(width, leastWidth)
	}
	return &inspect.Page{Width: width, Wide: c.output == "wide", Now: now}
}

func (c *command) forPeople() bool { return c.output == "table" || c.output == "wide" }

// unprintable is what JSON lets through, and a terminal would obey.
var unprintable = regexp.MustCompile(`[\x{7f}-\x{9f}\x{202a}-\x{202e}\x{2066}-\x{2069}]`)

func escapeInJSON(character []byte) []byte {
	return fmt.Appendf(nil, `\u%04x`, bytes.Runes(character)[0])
}

// show prints an answer in the format that was asked for.
func show[T any](c *command, now time.Time, answer T, layOut func(*inspect.Page)) error {
	if c.forPeople() {
		page := c.page(now)
		layOut(page)
		_, err := page.WriteTo(c.Stdout)
		return err
	}
	text, err := json.MarshalIndent(answer, "", "  ")
	text = append(unprintable.ReplaceAllFunc(text, escapeInJSON), '\n')
	if err == nil && c.output == "yaml" {
		text, err = yaml.JSONToYAML(text)
	}
	if err == nil {
		_, err = c.Stdout.Write(text)
	}
	return err
}
