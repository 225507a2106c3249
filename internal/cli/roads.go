package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/render"
	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/record"
	"github.com/baccarat/baccarat/road"
)

// The limits of what roads draws. A real shoe has under 160 coups.
const (
	maxRoadCoups = 100_000
	maxSVGCoups  = 20_000
)

func roadsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "roads [RESULTS | FILE | -]",
		Short: "Draw the five scoreboards of typed or recorded results",
		Long: `Draw the Bead Plate, the Big Road, the three derived roads and the ask road for
each shoe. Type the results, or give any record that audit reads.

Scoreboards record the past. They say nothing about the next coup.`,
		Example: `  baccarat roads BBPTBPP
  baccarat roads b p t banker player
  baccarat roads saturday.xlsx --svg saturday.svg
  cat shoes.txt | baccarat roads --json`,
	}
	records, asJSON := addRecordFlags(cmd), addJSONFlag(cmd)
	records.addSkipFlag()
	svg := cmd.Flags().String("svg", "", "draw the scoreboards into an SVG `FILE` instead of as text (- for standard output)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *svg == "-" && *asJSON {
			return errors.New("--svg - and --json both want standard output; give --svg a file")
		}
		d := &roadDrawer{out: cmd.OutOrStdout(), asJSON: *asJSON, svg: *svg}
		if err := d.read(cmd, args, records); err != nil {
			return err
		}
		return d.finish(cmd)
	}
	return cmd
}

// roadDrawer draws each shoe when it ends, so that a long record is streamed.
type roadDrawer struct {
	out    io.Writer
	asJSON bool
	svg    string

	shoe    report.Roads
	drawn   int
	kept    []*road.Board // for the SVG
	results int           // on the boards that are in memory
}

func (d *roadDrawer) read(cmd *cobra.Command, args []string, records *recordFlags) error {
	path, err := inputOf(cmd, args, "results such as BBPTB, or a file")
	if err != nil {
		return err
	}
	if err := spareInputs("--svg", d.svg, path); err != nil {
		return err
	}
	if len(args) > 1 {
		return records.readTyped(strings.Join(args, " "), d.add)
	}
	return records.readFileOrTyped(path, d.add)
}

func (d *roadDrawer) add(e record.Entry) error {
	if d.shoe.EndedBy(e) {
		if err := d.drawShoe(false); err != nil {
			return err
		}
	}
	switch d.results++; {
	case d.svg != "" && d.results > maxSVGCoups:
		return fmt.Errorf("%s: an SVG holds up to the limit of %s coups; draw part of the record", e.Place(), text.Count(maxSVGCoups))
	case d.results > maxRoadCoups:
		return fmt.Errorf("%s: one shoe has more than the limit of %s coups; mark where its shoes end", e.Place(), text.Count(maxRoadCoups))
	}
	d.shoe.Add(e)
	return nil
}

func (d *roadDrawer) drawShoe(last bool) error {
	sides := d.shoe.End()
	for _, roads := range sides {
		var err error
		switch {
		case d.asJSON:
			err = writeJSON(d.out, roads)
		case d.svg == "":
			if alone := last && d.drawn == 0 && len(sides) == 1; !alone {
				fmt.Fprintln(d.out, strings.TrimSpace(fmt.Sprintf("Shoe %d %s", roads.Shoe, roads.Side)))
			}
			_, err = fmt.Fprintln(d.out, render.Ink{Color: useColor(d.out)}.Scoreboards(roads.Board, terminalWidth(d.out)))
		}
		if err != nil {
			return err
		}
		if d.drawn++; d.svg != "" {
			d.kept = append(d.kept, roads.Board)
		}
	}
	if d.svg == "" {
		d.results = 0
	}
	return nil
}

func (d *roadDrawer) finish(cmd *cobra.Command) error {
	if err := d.drawShoe(true); err != nil {
		return err
	}
	switch {
	case d.svg == "-":
		return render.SVG(d.out, d.kept...)
	case d.svg != "":
		var picture bytes.Buffer
		if err := render.SVG(&picture, d.kept...); err != nil {
			return err
		}
		if err := writeWhole(d.svg, picture.Bytes()); err != nil {
			return fmt.Errorf("--svg: %w", err)
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "Drew the scoreboards in %s.\n", text.Printable(d.svg))
	case !d.asJSON:
		_, err := fmt.Fprintln(d.out, strings.Join(render.Ink{}.RoadsLegend(), "\n"))
		return err
	}
	return nil
}
