package sim

import "github.com/baccarat/baccarat/internal/dealer"

// bet is the number of a wager, and below it the line that paid.
type bet uint16

// receipts keeps the latest payments. A system asks for the same few stakes again and again,
// and rounding their wins takes divisions and branches.
type receipts [1 << receiptBits]receipt

type receipt struct {
	key uint64
	dealer.Payment
}

const (
	receiptBits = 9
	golden      = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio, which spreads keys well
)

// of gives the place for a payment, which holds it if the keys are equal. stake is any number below 2^48 that stands for one.
func (r *receipts) of(stake int64, bet bet) (_ *receipt, key uint64) {
	key = uint64(stake)<<16 | uint64(bet)
	return &r[key*golden>>(64-receiptBits)], key
}
