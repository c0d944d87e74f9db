<!-- Only type-checked. -->
<script setup lang="ts">
import { useTemplateRef } from 'vue';
import 'tileturn/words/vue';

// @ts-expect-error: a move is a string.
useTemplateRef('board').value?.play(5);
</script>

<template>
  <turn-board ref="board" class="wide" :style="{ width: '300px' }" aria-label="Game" :record="undefined" />
  <turn-hud :best="10" />
  <words-board :rack="8" @words-end="$event.detail.winners.includes(0)" />
  <words-board :remote="undefined" pending="-" @words-submit="$event.detail.move.trim()" />
  <words-hud for="game" />

  <!-- @vue-expect-error: `muted` is a boolean. -->
  <turn-board muted="yes" />
  <!-- @vue-expect-error: there is no such property. -->
  <turn-board sead="abc" />
  <!-- @vue-expect-error: `score` is read-only. -->
  <turn-board :score="1" />
  <!-- @vue-expect-error: a score is a number. -->
  <turn-board @turn-end="$event.detail.score.toUpperCase()" />
  <!-- @vue-expect-error: winners are seats. -->
  <words-board @words-end="$event.detail.winners.toUpperCase()" />
</template>
