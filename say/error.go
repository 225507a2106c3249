package say

import "errors"

// Error is bad input: its cause as a [Phrase], and as much of its place as is known.
type Error struct {
	// Say is the cause. Its ID tells one error from another.
	Say Phrase
	// File, Line and Column are the place in a user's file. Lines and columns count from 1.
	File         string
	Line, Column int
	// Field is the key of a file, or a field of a plan by its name in JSON.
	Field string
	// Err is the error behind it, if there is one.
	Err error
}

// Fail makes an error as [New] makes a phrase. An argument that is an error
// becomes a phrase within it, and its Err.
func Fail(id string, args ...any) *Error {
	e := &Error{Say: New(id, args...)}
	for _, arg := range args {
		if err, ok := arg.(error); ok {
			e.Err = err
		}
	}
	return e
}

// At returns the same error in a field.
func (e Error) At(field string) *Error {
	e.Field = field
	return &e
}

func (e *Error) Error() string { return Of(e).String() }

func (e *Error) Unwrap() error { return e.Err }

// Of gives the phrase of the first [Error] within err. Where that has a place, its Say
// is the cause inside a phrase that gives the place. Any other error, such as the
// operating system's, can only be passed on in its own words.
func Of(err error) Phrase {
	e, ok := errors.AsType[*Error](err)
	if err == nil || ok && e == nil {
		return Phrase{}
	}
	if !ok {
		return New("error.foreign", "message", err.Error())
	}
	p := e.Say
	if e.Field != "" {
		p = New("error.in-field", "field", e.Field, "cause", p)
	}
	if e.File != "" {
		p = New("error.in-file", "file", e.File, "line", e.Line, "column", e.Column, "cause", p)
	}
	return p
}
