import { createApp, h } from 'vue';
import Extras from './Extras.vue';
import Game from './Game.vue';

createApp(() => [h(Game), h(Extras)]).mount('#app');
