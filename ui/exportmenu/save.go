package exportmenu

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pupil/sessions"
	"pupil/ui/draw"
	"pupil/ui/export"
	"pupil/ui/shell"
)

// choose makes the export before it asks for a name, so that a refusal costs no typing.
func (m *menu) choose() {
	offer := m.session().Offers[m.list.Cursor]
	m.host.Wait("Exporting", func(ctx context.Context) func() {
		data, err := offer.Render(ctx)
		if err != nil {
			return func() { m.host.Choose("Not exported", []draw.Line{draw.Text(err.Error(), draw.Warn)}) }
		}
		return func() { m.askName(offer, data, m.suggestName(offer), nil) }
	})
}

func (m *menu) suggestName(offer export.Offer) string {
	name := sessions.Slug(m.title)
	switch {
	case offer.Part > export.HandoutPart:
		name += "-" + offer.Part.String()
	case !offer.Part.IsWhole():
		name += fmt.Sprintf("-%v-step-%d", offer.Part, m.number)
	}
	return name + offer.Extension
}

// askName asks where the data goes, saying what went wrong the last time, if anything did.
func (m *menu) askName(offer export.Offer, data []byte, name string, failure error) {
	folder, _ := os.Getwd() // only to say where the file will be
	explanation := []draw.Line{
		draw.Text("Save "+offer.String()+".", draw.Plain), draw.Text("Folder: "+folder, draw.Faint),
	}
	if failure != nil {
		explanation = append(explanation, draw.Text("! "+failure.Error(), draw.Warn))
	}
	m.host.Ask("File name", name, func(name string) error {
		path, err := checkName(name, offer)
		if err != nil {
			return err
		}
		save := func() { m.save(offer, data, path) }
		if _, err := os.Lstat(path); err != nil {
			save()
			return nil
		}
		m.host.Choose("Replace this file?", []draw.Line{draw.Text(path+" exists already.", draw.Plain)},
			shell.Bind("y Y", "yes, replace it", save),
			shell.Bind("n N", "no, choose another name", func() { m.askName(offer, data, name, nil) }))
		return nil
	}, explanation...)
}

// checkName returns the path for a typed name, which may lack the extension.
func checkName(name string, offer export.Offer) (path string, err error) {
	path = shell.ExpandHome(strings.TrimSpace(name))
	if path == "" || os.IsPathSeparator(path[len(path)-1]) {
		return "", errors.New("give the name of a file")
	}
	if filepath.Ext(path) == "" {
		path += offer.Extension
	}
	if _, err := (export.Offers{offer}).Choose(path, offer.Part); err != nil {
		return "", err
	}
	return path, export.Protect(path)
}

func (m *menu) save(offer export.Offer, data []byte, path string) {
	m.host.Wait("Saving", func(context.Context) func() {
		if err := export.Write(path, data); err != nil {
			return func() { m.askName(offer, data, path, err) }
		}
		return func() {
			m.host.Close(m)
			m.host.Notify(fmt.Sprintf("Wrote %s: %v.", path, offer))
		}
	})
}
