import { define } from '../../components/define.js';
import { startPage } from '../frame/page.js';
import { JourneyPlanner } from './planner.js';
import { firstReleaseLanguage } from './storage.js';
import { TEXTS } from './texts.js';

startPage(TEXTS, firstReleaseLanguage());
define('journey-planner', JourneyPlanner);
