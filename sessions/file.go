package sessions

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
)

// A file is where a Log is kept, and how much of it is there.
type file struct {
	store *Store // picks the path at the first write, if there is none yet
	path  string
	// out holds the lock. On an SMB mount no other descriptor may read or write.
	out     *os.File
	seen    fs.FileInfo // the file as this writer left it
	whole   extent
	written int   // lines on disk, the header included
	err     error // why the last write failed
}

var errInUse = errors.New("another pupil has this session open; close that one, or watch it with `pupil replay`")

// openLocked opens a file for its one writer.
func openLocked(path string, flags int) (*os.File, error) {
	f, err := os.OpenFile(path, os.O_RDWR|flags, 0o666)
	if err == nil && !tryLock(f) {
		f.Close()
		return nil, fmt.Errorf("%s: %w", path, errInUse)
	}
	return f, err
}

// Open loads a session and becomes its one writer. The file does not change
// until a record is added.
func Open(path string) (*Log, error) {
	out, err := openLocked(path, 0)
	if errors.Is(err, errInUse) {
		return nil, err
	}
	in := out
	if err != nil {
		// A file that is read-only opens, and the first write says why it fails.
		if in, err = os.Open(path); err != nil {
			return nil, err
		}
		defer in.Close()
	}
	f := &file{path: path, out: out}
	f.seen, _ = in.Stat() // without it, the first write reports a change
	l, whole, err := decode(path, in, noSkimming)
	if err != nil {
		f.close()
		return nil, err
	}
	f.whole, f.written, l.file = whole, 1+len(l.records), f
	return l, nil
}

// create claims a path that holds nothing yet.
func create(path string, flags int) (*file, error) {
	out, err := openLocked(path, os.O_CREATE|flags)
	f := &file{path: path, out: out}
	if holdsData(path) {
		f.close()
		const advice = "go on with `pupil resume %[1]s`, or choose another name"
		return nil, fmt.Errorf("%s: %w and is left as it is; "+advice, path, fs.ErrExist)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot keep the session there: %w", err)
	}
	f.seen, _ = out.Stat()
	// A new file survives a power cut only once its folder is synced. Not every system can do that.
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync()
		dir.Close()
	}
	return f, nil
}

func holdsData(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}

// SaveAs writes the whole session to a new file, which keeps it from then on.
func (l *Log) SaveAs(path string) error {
	f, err := create(path, 0)
	if err != nil {
		return err
	}
	if err := f.write(l); err != nil {
		f.close()
		return fmt.Errorf("cannot keep the session there: %w", err)
	}
	if l.file != nil {
		l.file.close()
	}
	l.file = f
	return nil
}

// KeepIn makes the session save itself in a store, from its next record on.
func (l *Log) KeepIn(store Store) { l.file = &file{store: &store} }

// Flush writes and syncs every record that is not on disk yet, also those of
// earlier writes that failed.
func (l *Log) Flush() {
	if f := l.file; f != nil && len(l.records) > 0 && f.written <= len(l.records) {
		f.err = f.write(l)
	}
}

// SaveError says why the latest records are in memory only, if they are.
func (l *Log) SaveError() error {
	if l.file == nil {
		return nil
	}
	return l.file.err
}

// Path returns the session's file, or "" if it has none yet.
func (l *Log) Path() string {
	if l.file == nil {
		return ""
	}
	return l.file.path
}

func (f *file) write(l *Log) (err error) {
	if f.path == "" {
		claimed, err := f.store.claim(l.title)
		if err != nil {
			return err
		}
		*f = *claimed
	}
	// Writes to a file that was replaced or deleted meanwhile would succeed, and be lost.
	if now, err := os.Stat(f.path); err != nil || !os.SameFile(now, f.seen) || now.Size() != f.seen.Size() {
		return fmt.Errorf("%s has been changed, moved or deleted by another program", f.path)
	}
	if f.out == nil {
		if f.out, err = openLocked(f.path, 0); err != nil {
			return err
		}
	}
	if err := f.dropTornLine(); err != nil {
		return err
	}
	defer func() { f.seen, _ = f.out.Stat() }()
	var lines bytes.Buffer
	if f.whole.lacksLineEnd {
		lines.WriteByte('\n')
	}
	const batch = 1 << 18 // bytes, since an automatic teacher can leave many megabytes to write
	end := f.whole.bytes
	for done := f.written; done <= len(l.records); lines.Reset() {
		if done, err = l.encode(&lines, done, batch); err != nil {
			return err
		}
		added := f.whole.encoded(lines.Bytes())
		if _, err := f.out.WriteAt(added, end); err != nil {
			return err
		}
		end += int64(len(added))
	}
	if err := f.out.Sync(); err != nil {
		return err
	}
	f.whole.bytes, f.whole.lacksLineEnd, f.written = end, false, 1+len(l.records)
	return nil
}

// tornExtension is added to a session's path to name the file that keeps its torn lines.
const tornExtension = ".torn"

// dropTornLine removes what a crash or a failed write left after the whole
// records. A line that was there on opening may be somebody's text, so it is kept aside.
func (f *file) dropTornLine() error {
	if f.seen.Size() == f.whole.bytes {
		return nil
	}
	if len(f.whole.torn) > 0 {
		aside, err := os.OpenFile(f.path+tornExtension, os.O_WRONLY|os.O_CREATE|os.O_APPEND, f.seen.Mode().Perm())
		if err != nil {
			return err
		}
		_, err = aside.Write(append(f.whole.torn, '\n'))
		if err := errors.Join(err, aside.Sync(), aside.Close()); err != nil {
			return err
		}
		f.whole.torn = nil
	}
	return f.out.Truncate(f.whole.bytes)
}

// encode writes the session's lines from one on, until there are enough bytes. It returns the next line.
func (l *Log) encode(out *bytes.Buffer, line, enough int) (int, error) {
	lines := json.NewEncoder(out)
	lines.SetEscapeHTML(false)
	if line == 0 {
		header, err := l.Header.encode()
		if err != nil {
			return 0, err
		}
		out.Write(header)
		line++
	}
	for ; line <= len(l.records) && out.Len() < enough; line++ {
		if err := l.records[line-1].encode(lines); err != nil {
			return 0, err
		}
	}
	return line, nil
}

// Bytes returns the session as its file holds it.
func (l *Log) Bytes() ([]byte, error) {
	var out bytes.Buffer
	_, err := l.encode(&out, 0, math.MaxInt)
	return out.Bytes(), err
}

// Close writes what is left and lets other writers in.
func (l *Log) Close() {
	if l.file != nil {
		l.Flush()
		l.file.close()
	}
}

func (f *file) close() {
	if f.out != nil {
		f.out.Close()
	}
	f.out = nil
}
