package server

import (
	"bytes"
	"context"
	"net"
	"net/http"
	"time"
)

// reader is the connection of somebody who follows a stream. It is taken over from net/http,
// whose buffers and deep stack would hold three times the memory for as long as it is open.
type reader struct {
	conn net.Conn
	// gone is closed once the reader hangs up, or the server stops.
	gone chan struct{}
	done chan error // of its turn
}

// takeOver sends the headers, and then calls follow and end on a goroutine of their own.
// It calls neither if it fails. The reply ends with the connection.
func (s *Server) takeOver(w http.ResponseWriter, end func(), follow func(*reader)) (ok bool) {
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\nConnection: close\r\nDate: " + time.Now().UTC().Format(http.TimeFormat) + "\r\n")
	_ = w.Header().Write(head) // a buffer takes anything
	head.WriteString("\r\n")

	s.following.Add(1) // while a shutdown still waits for this request
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		s.following.Done()
		return false
	}
	to := &reader{conn, make(chan struct{}), make(chan error, 1)}
	go to.awaitHangUp()
	go func() {
		defer s.following.Done()
		defer conn.Close()
		defer end()
		defer context.AfterFunc(s.draining, func() { _ = conn.Close() })()
		if to.send(head.Bytes()) {
			follow(to)
		}
	}()
	return true
}

func (r *reader) awaitHangUp() {
	defer close(r.gone)
	ignored := make([]byte, 64)
	for err := r.conn.SetReadDeadline(time.Time{}); err == nil; {
		_, err = r.conn.Read(ignored)
	}
}

// send reports whether the reader took the bytes in time.
func (r *reader) send(data []byte) bool {
	if r.conn.SetWriteDeadline(time.Now().Add(patience)) != nil {
		return false
	}
	_, err := r.conn.Write(data)
	return err == nil
}
