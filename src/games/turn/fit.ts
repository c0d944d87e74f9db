// Gives every board made from now on its fittings, and leaves it nothing to fetch later.
import * as deferred from './elements/deferred.ts';
import { fitter } from './elements/fitter.ts';
import { fitToPage } from './elements/fittings/index.ts';
import { provideDeferred } from './elements/load-deferred.ts';

provideDeferred(deferred);
fitter.fit = fitToPage;
