package format

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// ReadText returns the text of a file, or of stdin if the path is "-". The file
// is UTF-8, or UTF-16 with a byte order mark. The result has composed accents
// and its lines end in \n. Every error is an *Error.
func ReadText(path string, stdin io.Reader) (string, error) {
	src := source{name: path}
	tooLarge := src.errorf(place{}, "the file is larger than the limit of %d MB", MaxBytes>>20)
	var text strings.Builder
	in := stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", src.unreadable(err)
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil {
			if info.Size() > MaxBytes {
				return "", tooLarge
			}
			text.Grow(int(info.Size()))
		}
		in = file
	}
	decoded := transform.NewReader(in, transform.Chain(unicode.BOMOverride(transform.Nop), norm.NFC))
	if _, err := io.Copy(&text, io.LimitReader(decoded, MaxBytes+1)); err != nil {
		return "", src.unreadable(err)
	}
	if text.Len() > MaxBytes {
		return "", tooLarge
	}
	src.text = unixLines(text.String())
	if !utf8.ValidString(src.text) || strings.Contains(src.text, "\x00") || strings.Contains(src.text, "\uFFFD") {
		return "", src.errorf(src.at(strings.IndexAny(src.text, "\x00\uFFFD")), "this is not valid text; save the file as UTF-8 (in a spreadsheet, as CSV UTF-8)")
	}
	return src.text, nil
}

func (s source) unreadable(err error) error {
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	return s.errorf(place{}, "cannot read it: %v", err)
}

func unixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// lines yields each line that is not blank, trimmed, with its number.
func (s source) lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(s.text) {
			number++
			if line = strings.TrimSpace(line); line != "" && !yield(number, line) {
				return
			}
		}
	}
}
