import { serve } from '../../../engine/dispatcher.ts';
import { searchJobs } from '../search-jobs.ts';

serve(searchJobs);
