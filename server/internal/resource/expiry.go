package resource

import (
	"slices"
	"strconv"
	"time"

	"github.com/gcesim/gcesim/server/internal/sim"
	"github.com/gcesim/gcesim/store"
)

const (
	// retention is how long a finished operation is kept. Google promises from one hour to 14 days.
	retention = 24 * time.Hour
	// maxRetired bounds a project's finished operations when calls come faster than the clock moves.
	maxRetired = 50_000
	// retiredIndex files a project's finished operations by their count so far, and their time of expiry.
	retiredIndex = "retired"
)

type retired struct {
	key     string
	count   int64
	expires time.Time
}

func parseRetired(value, key string) retired {
	count, _ := strconv.ParseInt(value[:16], 16, 64)
	expires, _ := strconv.ParseInt(value[16:], 16, 64)
	return retired{key, count, time.Unix(0, expires).UTC()}
}

func isRetired(doc *store.Doc) bool { return doc.Term(retiredIndex) != "" }

func oldestRetired(tx *sim.Tx, project string) (retired, bool) {
	for value, key := range tx.Ascend(retiredIndex, project+"/", "") {
		return parseRetired(value, key), true
	}
	return retired{}, false
}

// Retire has a finished operation of another API expire as Compute's do. It must not change afterwards.
func (k *KindFor[P]) Retire(c *Ctx, name Name) {
	k.registry.operations.retire(c, name, k.open(c, name))
}

// retire files a finished operation for expiry. One timer for each project sweeps them.
func (o *operations) retire(c *Ctx, name Name, operation any) {
	count, expires := int64(0), c.Now().Add(retention)
	for value, key := range c.Descend(retiredIndex, name.Project+"/", "") {
		count = parseRetired(value, key).count + 1
		break
	}
	term := store.Term{Index: retiredIndex, Value: name.Project + "/" + sim.Sortable(count, expires.UnixNano())}
	key := name.Key()
	c.Put(key, draft{operation}, append(slices.Clip(c.Get(key).Terms()), term)...)

	switch oldest, _ := oldestRetired(c.Tx, name.Project); {
	case oldest.count == count:
		o.expiry.At(c.Tx, sim.StepID{Project: name.Project, Name: "expiry"}, expires, struct{}{})
	case count-oldest.count >= maxRetired:
		c.Delete(oldest.key)
	}
}

func (o *operations) expire(tx *sim.Tx, id sim.StepID, _ struct{}) error {
	for {
		oldest, found := oldestRetired(tx, id.Project)
		if !found {
			return nil
		}
		if oldest.expires.After(tx.Now()) {
			o.expiry.At(tx, id, oldest.expires, struct{}{})
			return nil
		}
		tx.Delete(oldest.key)
	}
}
