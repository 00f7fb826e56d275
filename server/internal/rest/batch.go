package rest

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"strings"

	"github.com/gcesim/gcesim/server/internal/apierr"
	"github.com/gcesim/gcesim/server/internal/resource"
)

const (
	// maxBatch is Google's limit on the calls in one batch.
	maxBatch = 1000
	// batchBoundary is fixed so that answers repeat exactly. No line of an answer can start with it,
	// since each body is one line of JSON.
	batchBoundary = "batch_gcesim"
)

// Batch serves multipart/mixed batches. It passes their calls to inner, in order.
func Batch(inner http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		parts, err := readBatch(w, r)
		if err != nil {
			Refuse(w, apierr.As(err))
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), resource.WaitLimit) // waits share one limit
		defer cancel()

		w.Header().Set("Content-Type", "multipart/mixed; boundary="+batchBoundary)
		buffered := bufio.NewWriterSize(w, 32<<10)
		out := multipart.NewWriter(buffered)
		_ = out.SetBoundary(batchBoundary) // it is a valid one
		for _, part := range parts {
			header := textproto.MIMEHeader{"Content-Type": {"application/http"}}
			if part.id != "" {
				header["Content-ID"] = []string{"<response-" + part.id + ">"}
			}
			// A client that has gone still gets its calls made, as a batch is not a transaction.
			into, err := out.CreatePart(header)
			if err != nil {
				into = io.Discard
			}
			response := &partWriter{into: into, header: http.Header{}}
			if request, err := part.request(ctx); err != nil {
				Refuse(response, apierr.BadRequest("The batch part is not an HTTP request."))
			} else {
				inner.ServeHTTP(response, request)
			}
		}
		_ = errors.Join(out.Close(), buffered.Flush()) // fails only when the client has gone
	}
}

type batchPart struct {
	id      string
	content []byte
}

// readBatch reads a whole batch before any of it runs, so that a broken one changes nothing.
func readBatch(w http.ResponseWriter, r *http.Request) (parts []batchPart, err error) {
	body, err := ReadBody(w, r)
	if err != nil {
		return nil, err
	}
	mediaType, params, err := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if err != nil || mediaType != "multipart/mixed" || params["boundary"] == "" {
		return nil, apierr.BadRequest("A batch must have the Content-Type multipart/mixed, with a boundary.")
	}
	for reader := multipart.NewReader(bytes.NewReader(body), params["boundary"]); len(parts) <= maxBatch; {
		part, err := reader.NextPart()
		if err == io.EOF && len(parts) > 0 { //nolint:errorlint // a wrapped EOF means that the batch was cut short
			return parts, nil
		}
		var content []byte
		if err == nil {
			content, err = io.ReadAll(part)
		}
		if err != nil {
			return nil, apierr.BadRequest("Failed to parse batch request, error: %v.", err)
		}
		parts = append(parts, batchPart{strings.Trim(part.Header.Get("Content-ID"), "<>"), content})
	}
	return nil, apierr.BadRequest("A batch may hold at most %d requests.", maxBatch)
}

// request reads a part leniently: clients leave out the protocol version, the length and the last blank line.
func (p batchPart) request(ctx context.Context) (*http.Request, error) {
	reader := textproto.NewReader(bufio.NewReaderSize(bytes.NewReader(bytes.TrimLeft(p.content, "\r\n")), 256))
	line, _ := reader.ReadLine()
	words := strings.Fields(line)
	header, err := reader.ReadMIMEHeader()
	if len(words) < 2 || err != nil && !errors.Is(err, io.EOF) {
		return nil, errors.New("malformed request")
	}
	request, err := http.NewRequestWithContext(ctx, words[0], words[1], reader.R)
	if err == nil && header != nil {
		request.Header = http.Header(header)
	}
	return request, err
}

// partWriter writes a response as the content of a part.
type partWriter struct {
	into   io.Writer
	header http.Header
}

func (w *partWriter) Header() http.Header { return w.header }

// WriteHeader leaves any error to the Write that follows, since every answer goes through Reply.
func (w *partWriter) WriteHeader(status int) {
	_, _ = fmt.Fprintf(w.into, "HTTP/1.1 %d %s\r\n", status, http.StatusText(status))
	_ = w.header.Write(w.into)
	_, _ = io.WriteString(w.into, "\r\n")
}

func (w *partWriter) Write(body []byte) (int, error) { return w.into.Write(body) }
