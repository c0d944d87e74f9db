// `tileturn/embed/words.js` registers the same tags as `tileturn/words`, but exports nothing.
import '../index.ts';
