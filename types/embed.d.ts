// `tileturn/embed/turn.js` registers the same tags as `tileturn/turn`, but exports nothing.
import '../lib/types/turn/index.js';
