<script setup lang="ts">
import { ref } from 'vue';
import 'tileturn/turn/vue';

const score = ref(0);
</script>

<template>
  <turn-board id="game" seed="abc" @turn-change="score = $event.detail.score" />
  <turn-hud for="game" />
  <p>Score: {{ score }}</p>
</template>
