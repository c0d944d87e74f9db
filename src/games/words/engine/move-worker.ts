import { serve } from '../../../engine/dispatcher.ts';
import { jobs } from '../jobs.ts';

serve(jobs);
