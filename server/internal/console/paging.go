package console

import "strconv"

const pageSize = 50

// pager is where a page stands in a list. First and Last count from one.
type pager struct {
	First, Last, Total int
	Previous, Next     string
}

// pagerOf returns the page that was asked for, or the nearest that a list has.
func (v *visit) pagerOf(total int) pager {
	asked, _ := strconv.Atoi(v.query.Get("page")) // anything else is the first
	last := max(1, (total+pageSize-1)/pageSize)
	current := min(max(1, asked), last)
	p := pager{First: (current-1)*pageSize + 1, Last: min(total, current*pageSize), Total: total}
	if current > 1 {
		p.Previous = v.with("page", strconv.Itoa(current-1))
	}
	if current < last {
		p.Next = v.with("page", strconv.Itoa(current+1))
	}
	return p
}

func paginate[T any](v *visit, items []T) ([]T, pager) {
	p := v.pagerOf(len(items))
	return items[p.First-1 : p.Last], p
}
