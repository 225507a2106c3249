package server

import (
	"bytes"
	"context"
	"net"
	"net/http"
	"strconv"
	"time"
)

// reader is the connection of somebody who follows a stream. It is taken over from net/http,
// whose buffers and deep stack would hold twice the memory for as long as it is open.
type reader struct {
	conn net.Conn
	// chunked lets it tell a stream that ends from one that is cut off. HTTP/1.0 cannot.
	chunked bool
	// gone is closed once the reader hangs up, or the server stops.
	gone chan struct{}
	done chan error // of its turn
}

// takeOver sends the headers, and then calls follow and end on a goroutine of their own.
// It calls neither if it fails.
func (s *Server) takeOver(w http.ResponseWriter, r *http.Request, end func(), follow func(*reader)) (ok bool) {
	s.following.Add(1) // while a shutdown still waits for this request
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		s.following.Done()
		return false
	}
	to := &reader{conn, r.ProtoAtLeast(1, 1), make(chan struct{}), make(chan error, 1)}
	head := to.head(w.Header())
	_ = conn.SetReadDeadline(time.Time{}) // the first write finds a connection that has failed
	go to.awaitHangUp()
	go func() {
		defer s.following.Done()
		defer func() { _ = conn.Close() }()
		defer end()
		defer context.AfterFunc(s.draining, to.dismiss)()
		if to.write(head) {
			follow(to)
		}
		if to.chunked {
			to.write([]byte("0\r\n\r\n"))
		}
	}()
	return true
}

func (r *reader) head(header http.Header) []byte {
	header.Set("Connection", "close")
	header.Set("Date", time.Now().UTC().Format(http.TimeFormat))
	if r.chunked {
		header.Set("Transfer-Encoding", "chunked")
	}
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	_ = header.Write(head) // a buffer takes anything
	return append(head.Bytes(), lineEnd...)
}

var lineEnd = []byte("\r\n")

func (r *reader) awaitHangUp() {
	defer close(r.gone)
	for ignored := make([]byte, 64); ; {
		if _, err := r.conn.Read(ignored); err != nil {
			return
		}
	}
}

// dismiss ends the stream, and gives a write that is under way a moment to finish.
func (r *reader) dismiss() {
	_ = r.conn.SetReadDeadline(time.Now()) // fails only once it has ended
	time.AfterFunc(grace, func() { _ = r.conn.Close() })
}

// send reports whether the reader took the bytes in time.
func (r *reader) send(data []byte) bool {
	if !r.chunked || len(data) == 0 { // an empty chunk would be the last
		return r.write(data)
	}
	return r.write(append(strconv.AppendInt(nil, int64(len(data)), 16), lineEnd...), data, lineEnd)
}

// write closes the connection if it fails, so that nothing follows half a message.
func (r *reader) write(parts ...[]byte) bool {
	err := r.conn.SetWriteDeadline(time.Now().Add(patience))
	if err == nil {
		_, err = (*net.Buffers)(&parts).WriteTo(r.conn)
	}
	if err != nil {
		_ = r.conn.Close()
	}
	return err == nil
}
