<!-- Properties that no attribute could carry, a change of property, and a method called through a ref. -->
<script setup lang="ts">
import { reactive, ref, useTemplateRef } from 'vue';

const board = useTemplateRef('extras');
const isLocked = ref(true);
// Vue's proxies cannot be sent to a worker as they are.
const supply = reactive(['l', 'd', 'r']);
const marks = reactive({ c1: 'Here' });
</script>

<template>
  <turn-board
    id="extras"
    ref="extras"
    board="uul/dru/rdl"
    :supply="supply"
    :marks="marks"
    no-vibration
    :readonly="isLocked"
    @turn-change="isLocked = $event.detail.score === 0"
  />
  <button type="button" @click="board?.play('c1')">Play by ref</button>
</template>
