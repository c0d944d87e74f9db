// The standalone script. It exports nothing, so it leaves no name on the page.
import '../index.ts';
