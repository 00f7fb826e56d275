package resource

import (
	"iter"
	"strings"

	"github.com/gcesim/gcesim/server/internal/sim"
	"github.com/gcesim/gcesim/store"
)

// The operations of every API are filed in the order of their start: all together, and by their target.
const (
	startedIndex = "operations"
	targetIndex  = "operations-by-target"
	failedIndex  = "failed-operations"
)

// OperationTerms files an operation of another API. order is a serial, taken as it started.
func OperationTerms(target Name, order int64, failed bool) []store.Term {
	return appendOperationTerms(nil, target, order, failed)
}

func appendOperationTerms(terms []store.Term, target Name, order int64, failed bool) []store.Term {
	key := target.Key()
	value := key + " " + sim.Sortable(order)
	place := value[len(key)+1:]
	terms = append(terms, store.Term{Index: targetIndex, Value: value}, store.Term{Index: startedIndex, Value: place})
	if failed {
		terms = append(terms, store.Term{Index: failedIndex, Value: place})
	}
	return terms
}

// fileAsFailed is for one of Compute's operations, whose terms are not derived again when it changes.
func fileAsFailed(c *Ctx, name Name) {
	doc := c.doc(name)
	c.Put(doc.Key, doc.Draft(), append([]store.Term{{Index: failedIndex, Value: doc.Term(startedIndex)}}, doc.Terms()...)...)
}

// OperationsOn returns the latest operations on a resource, which may have gone, newest first.
func (c *Ctx) OperationsOn(target Name, limit int) []Served {
	return c.latest(c.Descend(targetIndex, target.Key()+" ", ""), "", limit)
}

// LatestOperations returns those of a project, or else of all, newest first.
func (c *Ctx) LatestOperations(project string, onlyFailed bool, limit int) []Served {
	index := startedIndex
	if onlyFailed {
		index = failedIndex
	}
	return c.latest(c.Descend(index, "", ""), project, limit)
}

func (c *Ctx) latest(filed iter.Seq2[string, string], project string, limit int) (operations []Served) {
	for _, key := range filed {
		if len(operations) == limit {
			break
		}
		if owner, _, _ := strings.Cut(key, "/"); project == "" || owner == project {
			operations = append(operations, c.served(c.Get(key)))
		}
	}
	return operations
}
