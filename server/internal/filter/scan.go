package filter

import (
	"slices"
	"strings"
	"unicode"
)

// skip drops n bytes and the white space after them.
func (p *parser) skip(n int) { p.rest = strings.TrimLeftFunc(p.rest[n:], unicode.IsSpace) }

func (p *parser) symbol(symbol string) bool {
	found := strings.HasPrefix(p.rest, symbol)
	if found {
		p.skip(len(symbol))
	}
	return found
}

// keyword is symbol for a whole word.
func (p *parser) keyword(word string) bool {
	after, found := strings.CutPrefix(p.rest, word)
	return found && (after == "" || strings.ContainsRune(" \t\r\n(\"'", rune(after[0]))) && p.symbol(word)
}

// until returns the text before the first white space or any of the given characters.
func (p *parser) until(stops string) string {
	end := strings.IndexFunc(p.rest, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(stops, r) })
	if end < 0 {
		end = len(p.rest)
	}
	word := p.rest[:end]
	p.skip(end)
	return word
}

func (p *parser) atQuote() bool { return p.rest != "" && (p.rest[0] == '"' || p.rest[0] == '\'') }

// quoted returns the text between a pair of quotes, with its backslashes.
func (p *parser) quoted() (string, error) {
	for i := 1; i < len(p.rest); i++ {
		switch p.rest[i] {
		case '\\':
			i++
		case p.rest[0]:
			text := p.rest[1:i]
			p.skip(i + 1)
			return text, nil
		}
	}
	return "", ErrInvalid
}

// value reads the right side of a comparison.
func (p *parser) value() (string, error) {
	if p.atQuote() {
		text, err := p.quoted()
		return unescape.Replace(text), err
	}
	word := p.until(`()"'=<>!`)
	if word == "" || word == "AND" || word == "OR" {
		return "", ErrInvalid
	}
	return word, nil
}

var unescape = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`)

// pattern reads a regular expression. Unquoted, it runs to the end of the filter or of its parentheses.
func (p *parser) pattern() (string, error) {
	if p.atQuote() {
		pattern, err := p.quoted()
		if p.rest != "" && p.rest[0] != ')' {
			return "", ErrInvalid // several terms need parentheses around each
		}
		return pattern, err
	}
	end := len(p.rest)
	if p.parens > 0 {
		end = closingParen(p.rest)
	}
	pattern := strings.TrimSpace(p.rest[:end])
	p.skip(end)
	isOperator := func(word string) bool { return slices.Contains([]string{"AND", "OR", "eq", "ne"}, word) }
	if words := strings.Fields(pattern); len(words) == 0 || slices.ContainsFunc(words[1:], isOperator) {
		return "", ErrInvalid
	}
	return pattern, nil
}

// closingParen returns the index of the first parenthesis in a regular expression that closes no group.
func closingParen(text string) int {
	open, inClass := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case inClass:
			inClass = c != ']'
		case c == '[':
			inClass = true
		case c == '(':
			open++
		case c == ')':
			if open--; open < 0 {
				return i
			}
		}
	}
	return len(text)
}
