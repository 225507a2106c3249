package solve

import "math/big"

// tableau is a linear complementarity problem: find z ≥ 0 with w = q + Mz ≥ 0,
// such that in each row w or z is zero. For n rows, the columns are q, then the
// n of w, the n of z, and Lemke's artificial variable. Most entries are zero,
// and those are nil.
type tableau struct {
	rows [][]*big.Rat
	// basic has the column of the variable that each row solves for.
	basic []int
}

func newTableau(n int) *tableau {
	t := &tableau{rows: make([][]*big.Rat, n), basic: make([]int, n)}
	for i := range n {
		t.rows[i] = make([]*big.Rat, 2*n+2)
		t.basic[i] = 1 + i
		t.rows[i][1+i] = one
	}
	return t
}

func (t *tableau) setQ(row int, q *big.Rat) { t.set(row, 0, q) }

func (t *tableau) setM(row, z int, m *big.Rat) { t.set(row, 1+len(t.rows)+z, neg(m)) }

// cover adds the artificial variable to a row. Every row whose q is negative needs it.
func (t *tableau) cover(row int) { t.set(row, t.artificial(), neg(one)) }

func (t *tableau) artificial() int { return 2*len(t.rows) + 1 }

func (t *tableau) set(row, column int, value *big.Rat) {
	if value.Sign() == 0 {
		value = nil
	}
	t.rows[row][column] = value
}

func (t *tableau) at(row, column int) *big.Rat {
	if value := t.rows[row][column]; value != nil {
		return value
	}
	return zero
}

// solve finds z by Lemke's method: the artificial variable is raised until every
// row holds, and then each pivot brings in the partner of the variable that last
// left, until the artificial one leaves.
func (t *tableau) solve() []*big.Rat {
	n := len(t.rows)
	if row := t.blocking(t.artificial(), -1); row >= 0 && t.at(row, 0).Sign() < 0 {
		for left := t.pivot(row, t.artificial()); left != t.artificial(); {
			partner := 1 + (left-1+n)%(2*n)
			left = t.pivot(t.blocking(partner, 1), partner)
		}
	}
	z := make([]*big.Rat, n)
	for i := range z {
		z[i] = zero
	}
	for row, column := range t.basic {
		if column > n {
			z[column-1-n] = t.at(row, 0)
		}
	}
	return z
}

// blocking finds the row with the least ratio of q to its entry in the column,
// among the entries of that sign, or -1 if there are none.
func (t *tableau) blocking(column, sign int) int {
	best := -1
	for row := range t.rows {
		if t.at(row, column).Sign() == sign && (best < 0 || t.compare(row, best, column) == -sign) {
			best = row
		}
	}
	return best
}

// compare compares two rows, each divided by its entry in the column. Ties in q
// are broken by the columns of w in turn, which never all tie. This is the
// lexicographic rule, and it keeps a degenerate game from cycling.
func (t *tableau) compare(a, b, column int) int {
	for c := range 1 + len(t.rows) {
		if t.rows[a][c] == nil && t.rows[b][c] == nil {
			continue
		}
		if order := mul(t.at(a, c), t.rows[b][column]).Cmp(mul(t.at(b, c), t.rows[a][column])); order != 0 {
			return order
		}
	}
	return 0
}

// pivot solves the row for the column's variable, and returns the column of the
// variable that it replaces.
func (t *tableau) pivot(row, column int) (left int) {
	var filled []int
	divisor := t.rows[row][column]
	for c, value := range t.rows[row] {
		if value != nil {
			t.rows[row][c] = quo(value, divisor)
			filled = append(filled, c)
		}
	}
	for other := range t.rows {
		if factor := t.rows[other][column]; factor != nil && other != row {
			for _, c := range filled {
				t.set(other, c, sub(t.at(other, c), mul(factor, t.rows[row][c])))
			}
		}
	}
	left, t.basic[row] = t.basic[row], column
	return left
}
