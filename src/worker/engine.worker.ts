import { expose } from 'comlink';
import { engineOnDemand } from './on-demand';

expose(engineOnDemand());
