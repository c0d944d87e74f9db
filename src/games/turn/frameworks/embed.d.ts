// `tileturn/embed/turn.js` registers the same tags as `tileturn/turn`, but exports nothing.
import '../index.ts';
