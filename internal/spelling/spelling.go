// Package spelling knows how people and programs write ranks and suits, for
// cards that are typed and cards in records alike.
package spelling

import (
	"strings"

	"github.com/baccarat/baccarat/internal/text"
)

// Part is a rank or a suit, numbered as package card numbers them. The other is 0.
type Part struct{ Rank, Suit uint8 }

var parts = text.ByWord(map[Part]string{
	{Rank: 1}: `a 1 01 ace`, {Rank: 2}: `2 02 two deuce`, {Rank: 3}: `3 03 three`, {Rank: 4}: `4 04 four`,
	{Rank: 5}: `5 05 five`, {Rank: 6}: `6 06 six`, {Rank: 7}: `7 07 seven`, {Rank: 8}: `8 08 eight`,
	{Rank: 9}: `9 09 nine`, {Rank: 10}: `t 10 ten`, {Rank: 11}: `j 11 jack v valet jota`,
	{Rank: 12}: `q 12 queen dame reina`, {Rank: 13}: `k 13 king r roi rey`, {Rank: 14}: `0`,

	{Suit: 1}: `c ♣ ♧ club clubs trefle trebol treboles 梅花 草花 クラブ 클럽 클로버`,
	{Suit: 2}: `d ♦ ♢ diamond diamonds carreau diamantes 方块 方塊 方片 ダイヤ 다이아`,
	{Suit: 3}: `h ♥ ♡ ❤ heart hearts coeur cœur corazones 红桃 紅桃 红心 紅心 ハート 하트`,
	{Suit: 4}: `s ♠ ♤ spade spades pique picas 黑桃 スペード 스페이드`,
})

// Of reads a folded word that is one rank or suit, and is zero for any other.
func Of(word string) Part { return parts[word] }

// links may stand between a suit and its rank, as in S.10 and 10_s.
const links = "._:-"

// Cut takes a rank or a suit from the start of a folded word. Digits go
// together, so that 25 is no card and not two.
func Cut(word string) (part Part, rest string, ok bool) {
	bare := strings.TrimLeft(word, links)
	part, size := text.LongestPrefix(bare, func(s string) (Part, bool) { p, ok := parts[s]; return p, ok })
	if part.Suit != 0 {
		return part, strings.TrimLeft(bare[size:], links), true
	}
	digits := len(bare) - len(strings.TrimLeft(bare, "0123456789"))
	return part, bare[size:], size > 0 && size >= digits && len(bare) == len(word)
}
